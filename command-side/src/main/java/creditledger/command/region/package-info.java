@NullMarked
package creditledger.command.region;

import org.jspecify.annotations.NullMarked;
