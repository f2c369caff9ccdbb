@NullMarked
package creditledger.query.export;

import org.jspecify.annotations.NullMarked;
