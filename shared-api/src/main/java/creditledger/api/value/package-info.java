@NullMarked
package creditledger.api.value;

import org.jspecify.annotations.NullMarked;
