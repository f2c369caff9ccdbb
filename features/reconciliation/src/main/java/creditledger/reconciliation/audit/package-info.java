@NullMarked
package creditledger.reconciliation.audit;

import org.jspecify.annotations.NullMarked;
