@NullMarked
package creditledger.server.http;

import org.jspecify.annotations.NullMarked;
