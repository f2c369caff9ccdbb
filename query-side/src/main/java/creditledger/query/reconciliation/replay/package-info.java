@NullMarked
package creditledger.query.reconciliation.replay;

import org.jspecify.annotations.NullMarked;
