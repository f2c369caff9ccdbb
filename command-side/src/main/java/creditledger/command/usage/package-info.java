@NullMarked
package creditledger.command.usage;

import org.jspecify.annotations.NullMarked;
