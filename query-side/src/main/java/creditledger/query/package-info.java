@NullMarked
package creditledger.query;

import org.jspecify.annotations.NullMarked;
