@NullMarked
package creditledger.api.refusal;

import org.jspecify.annotations.NullMarked;
