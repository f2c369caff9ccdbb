@NullMarked
package creditledger.query.reconciliation.audit;

import org.jspecify.annotations.NullMarked;
