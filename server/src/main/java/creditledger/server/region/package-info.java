@NullMarked
package creditledger.server.region;

import org.jspecify.annotations.NullMarked;
