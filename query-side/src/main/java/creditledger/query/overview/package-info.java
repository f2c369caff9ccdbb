@NullMarked
package creditledger.query.overview;

import org.jspecify.annotations.NullMarked;
