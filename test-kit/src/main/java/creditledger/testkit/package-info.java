@NullMarked
package creditledger.testkit;

import org.jspecify.annotations.NullMarked;
