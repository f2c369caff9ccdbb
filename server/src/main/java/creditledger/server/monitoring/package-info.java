@NullMarked
package creditledger.server.monitoring;

import org.jspecify.annotations.NullMarked;
