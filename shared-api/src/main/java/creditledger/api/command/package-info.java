@NullMarked
package creditledger.api.command;

import org.jspecify.annotations.NullMarked;
