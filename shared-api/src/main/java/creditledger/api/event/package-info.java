@NullMarked
package creditledger.api.event;

import org.jspecify.annotations.NullMarked;
