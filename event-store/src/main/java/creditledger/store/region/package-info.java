@NullMarked
package creditledger.store.region;

import org.jspecify.annotations.NullMarked;
