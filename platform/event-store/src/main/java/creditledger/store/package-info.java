@NullMarked
package creditledger.store;

import org.jspecify.annotations.NullMarked;
