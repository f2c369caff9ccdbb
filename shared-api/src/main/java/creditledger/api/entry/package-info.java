@NullMarked
package creditledger.api.entry;

import org.jspecify.annotations.NullMarked;
