@NullMarked
package creditledger.reconciliation.run;

import org.jspecify.annotations.NullMarked;
