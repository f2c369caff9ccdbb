@NullMarked
package creditledger.web;

import org.jspecify.annotations.NullMarked;
