@NullMarked
package creditledger.server.openapi;

import org.jspecify.annotations.NullMarked;
