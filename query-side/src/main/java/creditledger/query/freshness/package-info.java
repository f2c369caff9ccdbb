@NullMarked
package creditledger.query.freshness;

import org.jspecify.annotations.NullMarked;
