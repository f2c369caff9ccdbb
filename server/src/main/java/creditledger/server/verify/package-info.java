@NullMarked
package creditledger.server.verify;

import org.jspecify.annotations.NullMarked;
