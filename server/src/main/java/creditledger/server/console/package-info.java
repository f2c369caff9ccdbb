@NullMarked
package creditledger.server.console;

import org.jspecify.annotations.NullMarked;
