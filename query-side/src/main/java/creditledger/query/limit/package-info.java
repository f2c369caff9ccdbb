@NullMarked
package creditledger.query.limit;

import org.jspecify.annotations.NullMarked;
