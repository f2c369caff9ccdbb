@NullMarked
package creditledger.query.projection;

import org.jspecify.annotations.NullMarked;
