"""Prints how many questions Vanna's agent answers in a second, with a process on each core.

Its OpenAI client blocks the event loop, so more processes are its only way to do more at once. It is called directly,
with no web server in front and no streaming.

usage: time_vanna.py MODEL_URL SQLITE_FILE
"""
import asyncio
import multiprocessing
import os
import sys
import tempfile
import time

from vanna import Agent, AgentConfig
from vanna.core.registry import ToolRegistry
from vanna.core.user import RequestContext, User, UserResolver
from vanna.integrations.local import LocalFileSystem
from vanna.integrations.local.agent_memory import DemoAgentMemory
from vanna.integrations.openai import OpenAILlmService
from vanna.integrations.sqlite import SqliteRunner
from vanna.tools import RunSqlTool

SECONDS_TO_WARM_UP = 3
SECONDS_TO_TIME = 5


class Anyone(UserResolver):
    async def resolve_user(self, request_context):
        return User(id="anyone", group_memberships=["user"])


async def answers_a_second(agent, seconds):
    start = time.perf_counter()
    count = 0
    while time.perf_counter() - start < seconds:
        question = f"How many books are longer than {count} pages?"
        parts = [part.rich_component async for part in agent.send_message(RequestContext(), question)]
        assert any(getattr(part, "rows", None) == [{"books": 3}] for part in parts), parts
        assert any(getattr(part, "content", None) == "There are 3 such books." for part in parts), parts
        count += 1
    return count / (time.perf_counter() - start)


def work(_):
    with tempfile.TemporaryDirectory() as results:
        tools = ToolRegistry()
        tools.register_local_tool(RunSqlTool(SqliteRunner(sys.argv[2]), LocalFileSystem(results)), access_groups=[])
        agent = Agent(
            llm_service=OpenAILlmService(model="first", api_key="none", base_url=sys.argv[1]),
            tool_registry=tools,
            user_resolver=Anyone(),
            agent_memory=DemoAgentMemory(),
            config=AgentConfig(stream_responses=False),
        )
        asyncio.run(answers_a_second(agent, SECONDS_TO_WARM_UP))
        return asyncio.run(answers_a_second(agent, SECONDS_TO_TIME))


with multiprocessing.get_context("fork").Pool() as processes:
    print(sum(processes.map(work, range(os.cpu_count()), chunksize=1)))
