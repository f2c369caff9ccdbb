@NullMarked
package creditledger.regions.link;

import org.jspecify.annotations.NullMarked;
