@NullMarked
package creditledger.regions.budget;

import org.jspecify.annotations.NullMarked;
