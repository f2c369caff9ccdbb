@NullMarked
package creditledger.store.background;

import org.jspecify.annotations.NullMarked;
