@NullMarked
package creditledger.query.region;

import org.jspecify.annotations.NullMarked;
