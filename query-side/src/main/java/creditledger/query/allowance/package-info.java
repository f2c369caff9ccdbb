@NullMarked
package creditledger.query.allowance;

import org.jspecify.annotations.NullMarked;
