@NullMarked
package creditledger.reconciliation.repair;

import org.jspecify.annotations.NullMarked;
