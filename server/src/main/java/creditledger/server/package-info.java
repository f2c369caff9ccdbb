@NullMarked
package creditledger.server;

import org.jspecify.annotations.NullMarked;
