@NullMarked
package creditledger.web.region;

import org.jspecify.annotations.NullMarked;
