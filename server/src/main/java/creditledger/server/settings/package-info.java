@NullMarked
package creditledger.server.settings;

import org.jspecify.annotations.NullMarked;
