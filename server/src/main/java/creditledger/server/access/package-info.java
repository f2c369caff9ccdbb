@NullMarked
package creditledger.server.access;

import org.jspecify.annotations.NullMarked;
