@NullMarked
package creditledger.server.sandbox;

import org.jspecify.annotations.NullMarked;
