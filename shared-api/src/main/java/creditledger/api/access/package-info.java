@NullMarked
package creditledger.api.access;

import org.jspecify.annotations.NullMarked;
