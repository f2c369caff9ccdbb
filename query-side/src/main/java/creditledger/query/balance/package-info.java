@NullMarked
package creditledger.query.balance;

import org.jspecify.annotations.NullMarked;
