@NullMarked
package creditledger.reconciliation.replay;

import org.jspecify.annotations.NullMarked;
