@NullMarked
package creditledger.regions.cell;

import org.jspecify.annotations.NullMarked;
