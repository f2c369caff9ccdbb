@NullMarked
package creditledger.command;

import org.jspecify.annotations.NullMarked;
