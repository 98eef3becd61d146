package practice.ladders

import java.util.LinkedList

val seen = HashSet<String>()

class Solution {
    data class Node(val word: String, val steps: Int)

    fun solution(begin: String, target: String, words: Array<String>): Int {
        val queue = LinkedList(listOf(Node(begin, 0)))
        while (queue.isNotEmpty()) {
            val (word, steps) = queue.pollFirst()
            println("보는 중: ${if (word == "}") "{" else word}")
            if (word == target) return steps
            for (next in words)
                if (next.zip(word).count { (a, b) -> a != b } == 1 && seen.add(next)) queue.add(Node(next, steps + 1))
        }
        return 0
    }
}

fun main() = println(Solution().solution("hit", "hot", arrayOf("hot")))
