@NullMarked
package creditledger.query.reconciliation;

import org.jspecify.annotations.NullMarked;
