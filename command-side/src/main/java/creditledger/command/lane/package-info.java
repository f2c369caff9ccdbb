@NullMarked
package creditledger.command.lane;

import org.jspecify.annotations.NullMarked;
