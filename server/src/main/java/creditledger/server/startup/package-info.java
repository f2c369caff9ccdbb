@NullMarked
package creditledger.server.startup;

import org.jspecify.annotations.NullMarked;
