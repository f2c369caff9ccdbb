@NullMarked
package creditledger.command.repair;

import org.jspecify.annotations.NullMarked;
