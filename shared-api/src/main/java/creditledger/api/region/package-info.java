@NullMarked
package creditledger.api.region;

import org.jspecify.annotations.NullMarked;
