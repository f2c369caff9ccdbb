@NullMarked
package creditledger.command.imports;

import org.jspecify.annotations.NullMarked;
