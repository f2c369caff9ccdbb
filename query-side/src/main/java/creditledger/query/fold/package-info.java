@NullMarked
package creditledger.query.fold;

import org.jspecify.annotations.NullMarked;
