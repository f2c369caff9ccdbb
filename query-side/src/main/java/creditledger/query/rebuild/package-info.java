@NullMarked
package creditledger.query.rebuild;

import org.jspecify.annotations.NullMarked;
