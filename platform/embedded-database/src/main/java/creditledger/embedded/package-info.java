@NullMarked
package creditledger.embedded;

import org.jspecify.annotations.NullMarked;
