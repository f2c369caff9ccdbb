@NullMarked
package creditledger.client;

import org.jspecify.annotations.NullMarked;
